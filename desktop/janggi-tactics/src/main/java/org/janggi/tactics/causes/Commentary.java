package org.janggi.tactics.causes;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.janggi.engine.rules.Ending;
import org.janggi.engine.rules.GameState;
import org.janggi.engine.rules.Move;
import org.janggi.engine.rules.Names;
import org.janggi.engine.rules.Outcome;
import org.janggi.engine.rules.Side;
import org.janggi.engine.text.Words;

/**
 * A verdict in the player's language. It says what could happen, and only {@link #sequel} says what did. Its pieces are
 * at their points after the move, except in the {@link #answer} and the praise, which begin before it.
 */
public record Commentary(Voice voice) {
    /** The moves after which a capture in the game no longer counts as coming from the fault. */
    private static final int LATER = 6;

    /** Such as "You left your chariot open". */
    public String headline(Diagnosis diagnosis) {
        return headline(diagnosis.lines().before().sideToMove(), deed(diagnosis));
    }

    /** The same as a part of a story, where a headline would lack its subject in some languages. */
    public String sentence(Diagnosis diagnosis) {
        Side side = diagnosis.lines().before().sideToMove();
        return KoreanParticles.choose(
                voice.isReader(side)
                        ? Wording.text("sentence.reader", deed(diagnosis))
                        : Wording.text("sentence", voice.subject(side), deed(diagnosis)));
    }

    private String deed(Diagnosis diagnosis) {
        return diagnosis
                .tactic()
                .map(tactic -> Wording.text(deedKey(diagnosis, tactic), noun(tactic.target())))
                .or(() -> diagnosis.ending().map(end -> Wording.text(end.winner() == null ? "deed.draw" : "deed.loss")))
                .or(() -> diagnosis
                        .reason()
                        .map(reason -> Wording.text(
                                Wording.key(
                                        "deed." + reason.role(),
                                        reason.effect(),
                                        reason.effect().cause()),
                                noun(reason.subject()))))
                .or(() -> diagnosis
                        .missedEnding()
                        .map(end -> Wording.text(end.winner() == null ? "deed.missedDraw" : "deed.missedWin")))
                .orElseGet(() -> Wording.text("deed"));
    }

    /** Such as "You saw the threat and met it". */
    public String headline(Side side, Praise praise) {
        return headline(side, Wording.text("deed." + praise.merit()));
    }

    /** Why the move is bad. It does not give the better one away. */
    public RichText fault(Diagnosis diagnosis) {
        Wording words = new Wording(voice);
        Comparison lines = diagnosis.lines();
        Optional<Reason> reason = diagnosis.reason();
        PlayedLine replies = lines.playedLine();
        Optional<Tactic> part = MaterialWins.allowed(lines);
        if (diagnosis
                .allowed()
                .filter(tactic -> TacticSentences.isPlainBadTrade(tactic, replies))
                .isPresent()) {
            TacticSentences.sayBadTrade(words, replies);
        } else if (diagnosis.allowed().isPresent()) {
            Sentences.sayOversight(words, diagnosis);
            TacticSentences.say(words, diagnosis.allowed().get(), replies, -1, reason);
        } else if (diagnosis.isOmission()) {
            words.say(diagnosis.isMissedChance() ? Wording.key("omission.tactic", diagnosis.cause()) : "omission");
        } else if (diagnosis.ending().isPresent()) {
            Outcome end = diagnosis.ending().get();
            words.say(
                    end.winner() == null ? "ending.draw" : end.onPoints() ? "ending.count" : "ending.loss",
                    Words.shortReason(end));
        } else if (reason.isEmpty() && part.isPresent()) {
            LineSentences.say(words, "reply", part.get(), replies, -1, Optional.empty());
            words.say("position.part");
        } else if (reason.isEmpty()) {
            if (MaterialWins.missed(lines).isPresent()
                    || diagnosis.missedEnding().isPresent()) {
                words.say("omission");
            } else {
                PlanSentences.sayReplies(words, lines);
            }
        } else if (reason.get().effect() == Effect.GIVES_ITSELF
                && replies.taken(0).isPresent()) {
            PlanSentences.sayTradedOff(words, lines);
        } else if (reason.get().effect().spansMoves()) {
            Sentences.sayOversight(words, diagnosis);
            PlanSentences.say(words, "reply", lines, reason.get());
        } else if (reason.get().role() == Reason.Role.REPLY) {
            Sentences.sayOversight(words, diagnosis);
            Sentences.sayPlan(words, "reply", lines.playedLine(), reason);
            Sentences.sayUpshot(words, reason.get(), lines.playedLine());
        } else {
            Sentences.sayOwnHarm(words, lines, reason.get());
        }
        return words.build();
    }

    /** The better move, and what it is for. */
    public RichText answer(Diagnosis diagnosis) {
        Wording words = new Wording(voice);
        Comparison lines = diagnosis.lines();
        Optional<Tactic> gain = diagnosis.tactic().isEmpty() ? MaterialWins.missed(lines) : Optional.empty();
        if (diagnosis.missed().isPresent()) {
            Tactic tactic = diagnosis.missed().get();
            if (!diagnosis.isMissedChance()) {
                words.say("instead");
            }
            TacticSentences.say(
                    words, tactic, lines.bestLine(), 0, diagnosis.purpose().filter(aim -> diagnosis.isMissedChance()));
            if (diagnosis.isMissedChance()) {
                Sentences.sayLesserGain(words, lines, tactic);
            }
        } else if (diagnosis.isOmission()
                && diagnosis.reason().orElseThrow().effect().spansMoves()) {
            PlanSentences.say(words, "better", lines, diagnosis.reason().orElseThrow());
        } else if (gain.isPresent()) {
            LineSentences.say(words, "better", gain.get(), lines.bestLine(), 0, Optional.empty());
        } else {
            PlanSentences.sayBetter(words, diagnosis);
        }
        diagnosis
                .missedEnding()
                .ifPresent(end ->
                        words.say(end.winner() == null ? "better.draws" : "better.wins", Words.shortReason(end)));
        return words.build();
    }

    /** All that is known of a fault, the answer included. */
    public RichText whole(Diagnosis diagnosis, List<Move> next) {
        RichText lead = diagnosis.isOmission()
                ? RichText.of(Wording.text("omission.told"))
                : fault(diagnosis).and(sequel(diagnosis, next));
        return lead.and(answer(diagnosis));
    }

    /**
     * Whether what the move allowed came about.
     *
     * @param next the moves of the game after it
     */
    public RichText sequel(Diagnosis diagnosis, List<Move> next) {
        if (diagnosis.allowed().isEmpty() || next.isEmpty()) {
            return RichText.EMPTY;
        }
        Tactic tactic = diagnosis.allowed().get();
        boolean mate = tactic.motif().cause() == Cause.MATE;
        boolean found = next.get(0).equals(tactic.line().get(0));
        List<Move> soon = next.subList(0, Math.min(next.size(), tactic.line().size() + LATER));
        PlayedLine game = PlayedLine.of(diagnosis.after(), soon);
        if (mate && game.size() == soon.size() && Tactics.mate(game).isPresent()) {
            return RichText.of(Wording.text("sequel.mate"));
        }
        if (found || mate) {
            return RichText.of(Wording.text(found ? "sequel.taken" : "sequel.other"));
        }
        // A piece that has moved on and is taken later fell to something else.
        OptionalInt capture = game.captureOf(tactic.target().point(), 0, soon.size()).stream()
                .filter(index -> tactic.winnersMoves() <= 2
                        && game.move(index).to().equals(tactic.target().point()))
                .findFirst();
        boolean tookAsMuch =
                game.victim(0).filter(piece -> piece.worth() >= tactic.stake()).isPresent();
        if (!tookAsMuch && capture.isEmpty()) {
            return RichText.of(Wording.text("sequel.other"));
        }
        int index = tookAsMuch ? 0 : capture.getAsInt();
        Wording words = new Wording(voice);
        String number = Integer.toString(diagnosis.after().moveCount() + index + 1);
        return words.say("sequel.later", words.piece(game.victim(index).orElseThrow()), number)
                .build();
    }

    /** For an oversight that goes on from the turn before. */
    public RichText again(Diagnosis diagnosis) {
        String kind = diagnosis.cause() == Cause.MATE ? "mate" : diagnosis.isMissedChance() ? "chance" : "danger";
        return RichText.of(Wording.text("again." + kind));
    }

    public RichText praise(Praise praise) {
        Wording words = new Wording(voice);
        // The piece that moved is no longer on its point.
        boolean moved = praise.merit() == Praise.Merit.ONLY_MOVE || praise.merit() == Praise.Merit.SACRIFICE;
        return words.say(
                        Wording.key("praise." + praise.merit(), praise.subject().kind()),
                        moved ? words.known(praise.subject()) : words.piece(praise.subject()))
                .build();
    }

    /** One step of a line that is being shown: its first move. */
    public RichText caption(GameState from, List<Move> moves) {
        Wording words = new Wording(voice);
        PlayedLine line = PlayedLine.of(from, moves);
        Move move = line.move(0);
        if (move.isPass()) {
            return words.say("step.pass", words.piece(line.mover(0))).build();
        }
        String mover = words.known(line.mover(0));
        Optional<Reason> effect = Effects.gains(Reason.Role.REPLY, line).stream()
                .filter(found -> found.effect() != Effect.PREPARES)
                .findFirst();
        if (line.victim(0).isPresent()) {
            words.say("step.takes", mover, words.piece(line.victim(0).get()));
        } else {
            words.say(
                    effect.isEmpty() ? "step" : "step.effect",
                    mover,
                    words.point(move.to()),
                    effect.map(found -> Sentences.clause(words, found, line, 0)).orElse(""));
        }
        if (line.before(1)
                .outcome()
                .filter(end -> end.ending() == Ending.CHECKMATE)
                .isPresent()) {
            words.say("step.mate");
        }
        return words.build();
    }

    private static String deedKey(Diagnosis diagnosis, Tactic tactic) {
        boolean missed = diagnosis.isMissedChance();
        PlayedLine line =
                missed ? diagnosis.lines().bestLine() : diagnosis.lines().playedLine();
        int capture = line.captureOf(tactic);
        // A piece that is lost here while a lesser one is taken there has not been traded.
        boolean traded = line.takesBack(capture + 1) || line.takesBack(capture);
        Motif motif = tactic.motif().cause() == Cause.TRADE && !traded ? Motif.MATERIAL : tactic.motif();
        if (missed) {
            return Wording.key("deed.missed", motif);
        }
        return capture == 0 && motif.cause() == Cause.TRADE && line.takesBack(0)
                ? "deed.traded"
                : Wording.key("deed.allowed", motif);
    }

    private String headline(Side side, String deed) {
        String text = KoreanParticles.choose(deed);
        return voice.isReader(side)
                ? Wording.text("headline.reader", text)
                : Wording.text("headline", voice.name(side), text);
    }

    private String noun(PieceAt piece) {
        return Wording.text(
                voice.isReader(piece.side()) ? "noun.own" : Wording.key("noun", piece.kind()),
                Names.kindOf(piece.piece()));
    }
}
