package org.janggi.tactics.causes;

import java.util.Optional;
import java.util.stream.IntStream;
import org.janggi.engine.rules.PieceKind;

/** Tells what a side gets done in a line that need not win a piece. */
final class PlanSentences {
    private PlanSentences() {}

    /** A cause that takes {@linkplain Effect#spansMoves several moves}. */
    static void say(Wording words, String key, Comparison lines, Reason reason) {
        PlayedLine line = lines.lineOf(reason.role());
        if (reason.effect().isInitiative()) {
            Initiative run = Initiative.of(reason.role(), lines);
            LineSentences.say(words, key, run, Optional.empty());
            if (!run.gains() && (run.isUnbroken() || reason.effect() == Effect.STORMS_PALACE)) {
                Sentences.sayUpshot(words, reason, line);
            }
        } else {
            LineSentences.say(words, key, new Advance(reason.role(), line, reason.subject()));
            words.say("advance." + reason.effect(), words.bare(reason.subject()));
        }
    }

    /** The trade in which the moved piece goes. */
    static void sayTradedOff(Wording words, Comparison lines) {
        PlayedLine played = lines.wholePlayedLine();
        PieceAt got = played.victim(played.taken(0).isPresent() ? 0 : 2).orElseThrow();
        PlayedLine replies = lines.playedLine();
        words.say(
                "tradedOff",
                words.piece(replies.mover(0)),
                words.piece(replies.victim(0).orElseThrow()),
                words.bare(got));
    }

    /** Where no cause is proved, what the replies do that they could not have done after the best move. */
    static void sayReplies(Wording words, Comparison lines) {
        PlayedLine replies = lines.playedLine();
        Initiative run = Initiative.of(Reason.Role.REPLY, lines);
        if (replies.size() > 0
                && replies.takesBack(0)
                && replies.gain(-1, 1) > 0
                && replies.gain(-1, replies.endOfCaptures(0)) >= PieceKind.SOLDIER.points()
                && replies.endOfExchange(0) == 1) {
            TacticSentences.sayBadTrade(words, replies);
            words.say("position.part");
        } else if (run.beginsSoon()
                && replies.gain(0, replies.endWithItsPrice(run.end())) >= 0
                && !lines.best().moves().contains(replies.move(run.blows().get(0)))) {
            LineSentences.say(words, "reply", run, Optional.empty());
            words.say("position.part");
        } else {
            words.say(Initiative.of(Reason.Role.BETTER, lines).beginsSoon() ? "omission" : "position");
        }
    }

    /** The better move, with what follows it where its own effect says too little. */
    static void sayBetter(Wording words, Diagnosis diagnosis) {
        Comparison lines = diagnosis.lines();
        Initiative run = Initiative.of(Reason.Role.BETTER, lines);
        if (!diagnosis.isExplained() && run.beginsSoon()) {
            LineSentences.say(words, "better", run, diagnosis.purpose().filter(aim -> aim.effect() != Effect.PREPARES));
            return;
        }
        Sentences.sayPlan(words, "better", lines.bestLine(), diagnosis.purpose());
        diagnosis
                .allowed()
                .filter(tactic -> tactic.motif().cause() != Cause.MATE)
                .ifPresent(tactic -> sayFate(words, diagnosis, tactic));
        diagnosis
                .reason()
                .filter(reason -> diagnosis.isOmission())
                .ifPresent(reason -> Sentences.sayUpshot(words, reason, lines.bestLine()));
        PlayedLine played = lines.wholePlayedLine();
        if (diagnosis.isOmission()
                && played.size() > 2
                && !played.move(1).isPass()
                && played.move(2).equals(lines.best().move())) {
            words.say(
                    "better.atOnce",
                    words.piece(played.mover(1)),
                    words.point(played.move(1).to()));
        }
    }

    /** What the best line does with the piece that the played move loses. */
    private static void sayFate(Wording words, Diagnosis diagnosis, Tactic loss) {
        Comparison lines = diagnosis.lines();
        PlayedLine best = lines.bestLine();
        PieceAt piece = lines.wholePlayedLine().origin(1, loss.target().point());
        if (piece.kind() == PieceKind.SOLDIER && lines.playedLine().captureOf(loss) > 0) {
            // In a longer fight, which of the soldiers falls is chance.
            return;
        }
        PieceAt moved = lines.wholePlayedLine().mover(0);
        boolean told =
                diagnosis.purpose().filter(aim -> aim.subject().equals(piece)).isPresent();
        if (best.loses(piece)) {
            boolean tradedForItsLike =
                    !Captures.of(best, 0, best.horizon()).reversed().wins(piece.kind());
            if (!Sentences.sayReturn(words, lines, piece) && lines.cost() > 0 && !told && !tradedForItsLike) {
                words.say("better.losesLess", words.piece(piece));
            }
        } else if (!piece.equals(moved)
                && best.captureOf(piece.point(), 0, best.size()).isEmpty()
                && !told) {
            boolean stays = Oversight.of(lines.after(), loss.line().get(0)).leftItsPost()
                    && IntStream.of(0, 2)
                            .noneMatch(index ->
                                    index < best.size() && best.mover(index).equals(moved));
            words.say(stays ? "better.stays" : "better.keeps", words.piece(piece), words.piece(moved));
        }
    }
}
