package org.janggi.tactics.causes;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.janggi.engine.rules.Move;
import org.janggi.engine.rules.PieceKind;
import org.janggi.engine.rules.Point;

/** Tells a line that wins pieces move by move, with each piece where it then stands, so that it can be followed. */
final class LineSentences {
    /** After so many sentences only the balance is told, and Show me has the rest. */
    private static final int MOST_STEPS = 5;

    /** Of more pieces than this, only the points are told. */
    private static final int MOST_LISTED = 4;

    private final Wording words;
    private final PlayedLine line;
    private final int end;
    private final List<Integer> steps;
    private final Optional<PieceAt> advancing;
    private final Set<PieceAt> placed = new HashSet<>();
    private boolean explained;

    /**
     * @param told the index up to which quiet moves are told
     * @param advancing a piece of which every move is told
     */
    private LineSentences(Wording words, PlayedLine line, int told, Optional<PieceAt> advancing) {
        this.advancing = advancing;
        this.words = words;
        this.line = line;
        end = line.endWithItsPrice(told);
        List<Integer> all = IntStream.range(1, end)
                .filter(index ->
                        matters(index) && (index < told || line.taken(index).isPresent()))
                .boxed()
                .toList();
        List<Integer> main = all.stream()
                .filter(index -> line.taken(index).isPresent() || advancing.equals(Optional.of(line.mover(index))))
                .toList();
        steps = all.size() <= MOST_STEPS || main.isEmpty() ? all : main;
    }

    /**
     * @param key that of the first sentence: {@code reply} or {@code better}
     * @param first -1 if what the move before the line took counts against it, else 0
     * @param threat what a search showed the first move to threaten
     */
    static void say(Wording words, String key, Tactic tactic, PlayedLine line, int first, Optional<Reason> threat) {
        int capture = line.captureOf(tactic);
        int quiet = line.settled(tactic.line().size());
        int gain = line.gain(first, quiet);
        // The story ends once its gain is in hand, if the rest of the fight takes none of it back.
        int end = IntStream.rangeClosed(line.endOfExchange(capture), quiet)
                .filter(index -> index == quiet
                        || (!line.takesBack(index)
                                && (index % 2 == 0 || line.taken(index).isEmpty())
                                && line.gain(first, index) <= gain
                                && 2 * line.gain(first, index) > gain))
                .findFirst()
                .orElse(quiet);
        LineSentences teller = new LineSentences(words, line, end, Optional.empty());
        Mechanisms.sayOutnumbered(words, line);
        teller.saySteps(key, threat);
        if (teller.end == capture + 1 && teller.steps.size() <= MOST_STEPS) {
            Recaptures.sayWhyNot(words, line, capture);
        }
        teller.sayBalance(first);
    }

    /** The same for a run of threats. */
    static void say(Wording words, String key, Initiative run, Optional<Reason> purpose) {
        LineSentences teller = new LineSentences(words, run.line(), run.end(), Optional.empty());
        teller.saySteps(key, purpose);
        if (run.gains()) {
            teller.sayBalance(run.first());
        }
    }

    /** The same for a piece that gains ground. */
    static void say(Wording words, String key, Advance advance) {
        PlayedLine line = advance.line();
        int end = Math.max(advance.end(), line.endOfCaptures(advance.end() - 1));
        new LineSentences(words, line, line.endOfCaptures(end), Optional.of(advance.piece()))
                .saySteps(key, Optional.empty());
    }

    private void saySteps(String key, Optional<Reason> threat) {
        Sentences.sayMove(
                words,
                key,
                line,
                0,
                threat.or(() -> Sentences.forcingEffect(line))
                        .or(() -> attack(0))
                        .or(() -> invasion(0)));
        steps.stream().limit(MOST_STEPS).forEach(this::sayStep);
    }

    /** What a move attacks, also where the line answers with a capture or an attack of its own. */
    private Optional<Reason> attack(int index) {
        Move move = line.move(index);
        Optional<Reason> heeded = Effects.directGains(line.from(index)).stream()
                .filter(found -> found.effect().attacks())
                .findFirst();
        if (heeded.isPresent()
                || move.isPass()
                || line.taken(index).isPresent()
                || !AttackMap.hasBothGenerals(line.before(index + 1))) {
            return heeded;
        }
        AttackMap after = AttackMap.of(line.before(index + 1));
        return after.pointsOf(line.before(index + 1).sideToMove()).stream()
                .map(point -> PieceAt.on(line.before(index), point))
                .filter(piece -> piece.kind() != PieceKind.GENERAL
                        && piece.kind() != PieceKind.SOLDIER
                        && after.threatens(new Move(move.to(), piece.point())))
                .findFirst()
                .map(piece -> new Reason(Reason.Role.REPLY, Effect.ATTACKS, piece));
    }

    private Optional<Reason> invasion(int index) {
        return FollowUps.strike(line.from(index)).filter(found -> index % 2 == 0 && found.effect() == Effect.INVADES);
    }

    /**
     * A quiet move matters if its piece is advancing, flees, or goes on to take or to be taken, or if the winner threatens
     * or clears a way by it.
     */
    private boolean matters(int index) {
        if (line.move(index).isPass() || isToldWithTheCapture(index)) {
            return false;
        }
        PieceAt mover = line.mover(index);
        return line.taken(index).isPresent()
                || advancing.equals(Optional.of(mover))
                || flees(index)
                || (index % 2 == 0 && (FollowUps.strike(line.from(index)).isPresent() || clearsTheWay(index)))
                || IntStream.range(index + 1, end)
                        .filter(later -> line.taken(later).isPresent())
                        .anyMatch(later -> line.mover(later).equals(mover)
                                || line.victim(later).equals(Optional.of(mover)));
    }

    /** Whether the defender moves a piece that the move before has attacked. */
    private boolean flees(int index) {
        return index % 2 == 1
                && (index == 1 || line.mover(index).kind() != PieceKind.SOLDIER)
                && line.taken(index).isEmpty()
                && Sentences.forcingEffect(line.from(index - 1))
                        .filter(found ->
                                found.subject().point().equals(line.move(index).from()))
                        .isPresent();
    }

    private boolean clearsTheWay(int index) {
        return IntStream.iterate(index + 2, later -> later < end, later -> later + 2)
                .filter(later -> line.taken(later).isPresent())
                .mapToObj(line::move)
                .anyMatch(capture -> !AttackMap.of(line.before(index)).allows(capture)
                        && AttackMap.of(line.before(index + 1)).allows(capture));
    }

    private boolean isToldWithTheCapture(int index) {
        return index > 1 && takesBack(index) && !isToldWithTheCapture(index - 1);
    }

    private boolean takesBack(int index) {
        return index < end && line.takesBack(index);
    }

    private void sayStep(int index) {
        Move move = line.move(index);
        String mover = mover(index);
        String check = line.before(index + 1).inCheck() ? ".check" : "";
        String step = line.victim(index)
                .map(taken -> Wording.text("line.takes" + check, mover, at(taken, move.to(), index)))
                .orElseGet(() -> goes(mover, index, check));
        if (index == 1 && takesBack(1)) {
            step = Wording.text("line.takesBack", mover);
        }
        if (takesBack(index + 1)) {
            step = Wording.text("line.takenBack", step, mover(index + 1));
        }
        words.say(index == steps.get(0) ? "line.first" : index % 2 == 0 ? "line.next" : "line.answer", step);
        if (index % 2 == 0 && !explained) {
            explained = Mechanisms.sayWhyItFalls(words, line, index);
        }
    }

    /** The winner's quiet move is told with the attack that it makes. */
    private String goes(String mover, int index, String check) {
        String point = words.point(line.move(index).to());
        if (flees(index) && check.isEmpty()) {
            return Wording.text("line.flees", mover, point);
        }
        Optional<Reason> attack = attack(index).filter(found -> index % 2 == 0 && check.isEmpty());
        if (attack.isEmpty()) {
            return Wording.text(invasion(index).isPresent() ? "line.invades" : "line.goes" + check, mover, point);
        }
        String target = on(attack.get().subject().point(), index);
        return Sentences.uncovered(attack.get(), line, index)
                .map(opened -> Wording.text("line.uncovers", mover, point, target, on(opened.from(), index)))
                .orElseGet(() -> Wording.text("line.attacks", mover, point, target));
    }

    private String on(Point point, int index) {
        return at(line.origin(index, point), point, index);
    }

    /** A piece that has just been told to move needs no point. */
    private String mover(int index) {
        PieceAt piece = line.mover(index);
        return (index == 2 || steps.contains(index - 2)) && piece.equals(line.mover(index - 2))
                ? words.bare(piece)
                : at(piece, line.move(index).from(), index);
    }

    /** A piece that got to its point by a move which is left out is said to be there by now, once. */
    private String at(PieceAt piece, Point point, int index) {
        boolean unannounced = IntStream.range(1, index)
                .anyMatch(earlier -> line.mover(earlier).equals(piece)
                        && !line.move(earlier).isPass()
                        && !steps.contains(earlier)
                        && line.taken(earlier).isEmpty());
        return unannounced && placed.add(new PieceAt(piece.piece(), point))
                ? words.nowOn(piece, point)
                : words.on(piece, point);
    }

    private void sayBalance(int first) {
        Captures left = Captures.of(line, first, end);
        long captures = IntStream.range(first, end)
                .filter(index -> line.taken(index).isPresent())
                .count();
        if (left.gain() <= 0 || captures == 1) {
            return;
        }
        if (left.won().size() + left.given().size() > MOST_LISTED || hasTwins(left.won()) || hasTwins(left.given())) {
            words.say("line.points", left.gain());
        } else {
            words.say(
                    left.given().isEmpty() ? "line.wins" : "line.winsFor",
                    words.bareList(left.won()),
                    words.bareList(left.given()));
        }
    }

    static boolean hasTwins(List<PieceAt> pieces) {
        return pieces.stream().map(PieceAt::kind).distinct().count() < pieces.size();
    }
}
