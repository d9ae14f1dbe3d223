package org.janggi.engine.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.janggi.engine.game.Cursor;
import org.janggi.engine.game.Game;
import org.janggi.engine.game.Notes;
import org.janggi.engine.records.Pgn;
import org.janggi.engine.records.PgnMerge;
import org.janggi.engine.rules.Move;
import org.janggi.engine.session.Command;
import org.janggi.engine.session.Origin;
import org.janggi.engine.session.Study;
import org.janggi.engine.state.PlayedFile;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Plays random edits, imports, failed writes and restarts against a plain list of the comments that should stand. The
 * writer's thread runs freely, so a seed fixes the steps and not how they interleave with the writes.
 */
class SavingModelTest {
    private static final int MOVES = 3;

    @TempDir
    Path folder;

    private final Set<String> expected = new HashSet<>();
    private final Imported imported = new Imported();
    private Random random;
    private AppRun app;
    private Path file;
    private boolean diskFails;
    private int words;

    /** A game in a library. */
    private static final class Imported implements Origin.Kept {
        private String stored = "";
        private volatile boolean fails;

        @Override
        public String title() {
            return "imported";
        }

        @Override
        public void save(Game edited) {
            throw new UnsupportedOperationException("The session gives the base too");
        }

        @Override
        public synchronized Game save(Game base, Game edited) throws IOException {
            if (fails) {
                throw new IOException("The disk is full");
            }
            Game merged = PgnMerge.merge(base, edited, stored);
            stored = Pgn.write(merged);
            return merged;
        }

        synchronized void add(UnaryOperator<Game> change) throws IOException {
            stored = Pgn.write(change.apply(read()));
        }

        synchronized Game read() throws IOException {
            return Pgn.read(stored);
        }
    }

    @AfterEach
    void quit() throws IOException {
        app.autosave.close();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6})
    void theDiskHoldsWhatTheScreenShowed(int seed) throws IOException {
        random = new Random(seed);
        app = new AppRun(folder)
                .begin("a4a5", "a7b7", "i4i5")
                .send(Command.RESIGN)
                .send(Command.REVIEW);
        file = folder.resolve("games").resolve(((PlayedFile) onView().origin()).name());
        imported.stored = Files.readString(file);
        for (int step = 0; step < 250; step++) {
            switch (random.nextInt(14)) {
                case 0, 1 -> editComments(true, false);
                case 2 -> editComments(true, true);
                case 3 -> editComments(false, true);
                case 4 -> editAndUndo();
                case 5 -> tryAMove();
                case 6 -> importDuplicate();
                case 7 -> editInBackground();
                case 8 -> setDiskFails(!diskFails);
                case 9 -> app.autosave.flush();
                case 10 -> Stream.ofNullable(app.later.poll()).forEach(Runnable::run);
                case 11 -> show(anyOrigin());
                case 12 -> check();
                default -> restart();
            }
        }
        check();
    }

    private void editComments(boolean add, boolean remove) {
        app.session.show(anyMove());
        Notes notes = app.now().game().nodeAt(app.now().cursor()).notes();
        List<String> comments = new ArrayList<>(notes.comments());
        if (remove && !comments.isEmpty()) {
            expected.remove(comments.remove(random.nextInt(comments.size())));
        }
        if (add) {
            comments.add(newComment());
        }
        app.session.annotate(notes.withComments(comments));
    }

    private void editAndUndo() {
        app.session.show(anyMove());
        app.session.annotate(Notes.NONE.withComments(List.of("a slip")));
        if (random.nextBoolean()) {
            app.settle();
        }
        app.session.send(Command.UNDO);
    }

    private void tryAMove() {
        app.session.show(anyMove());
        List<Move> moves = app.now().state().legalMoves();
        Move move = moves.get(random.nextInt(moves.size()));
        if (random.nextBoolean()) {
            app.session.play(move);
        } else {
            app.session.preview(move);
        }
    }

    private void importDuplicate() throws IOException {
        if (diskFails) {
            return;
        }
        Game duplicate = Pgn.read("[Rules \"tournament\"]\n[FEN \"%s\"]\n\n1. a4a5 a7b7 2. i4i5 *"
                        .formatted(onView().game().startPosition().fen()))
                .withNotes(anyMove(), Notes.NONE.withComments(List.of(newComment())));
        if (random.nextBoolean()) {
            app.games.update(file, game -> game.joinedWith(duplicate));
        } else {
            imported.add(game -> game.joinedWith(duplicate));
            app.session.refresh(imported);
        }
    }

    private void editInBackground() throws IOException {
        if (!diskFails) {
            Origin origin = anyOrigin();
            String comment = newComment();
            app.session.edit(origin, stored(origin), game -> {
                Notes notes = game.root().notes();
                return game.withNotes(
                        Cursor.START,
                        notes.withComments(Stream.concat(notes.comments().stream(), Stream.of(comment))
                                .toList()));
            });
        }
    }

    private void setDiskFails(boolean fails) throws IOException {
        Path games = folder.resolve("games");
        Path away = folder.resolve("away");
        if (fails != diskFails) {
            app.games.locked(() -> {
                if (fails) {
                    Files.move(games, away);
                    Files.createFile(games);
                } else {
                    Files.delete(games);
                    Files.move(away, games);
                }
            });
        }
        diskFails = fails;
        imported.fails = fails;
    }

    /** Quits at once, before the session has heard of the last writes. */
    private void restart() throws IOException {
        setDiskFails(false);
        app = app.restart();
        show(anyOrigin());
    }

    private void check() throws IOException {
        setDiskFails(false);
        app.settle();
        assertThat(app.now().unsaved()).isEmpty();
        assertThat(app.now().cannotSave()).isFalse();
        assertThat(Pgn.write(onView().game())).isEqualTo(Pgn.write(stored(onView().origin())));
        List<String> onDisk = new ArrayList<>();
        for (Game game : List.of(imported.read(), app.games.read(file))) {
            IntStream.rangeClosed(0, MOVES)
                    .forEach(move -> onDisk.addAll(
                            game.nodeAt(Cursor.mainLine(move)).notes().comments()));
        }
        assertThat(onDisk).containsExactlyInAnyOrderElementsOf(expected);
    }

    private void show(Origin origin) throws IOException {
        if (!diskFails) {
            app.session.open(origin, stored(origin));
        }
    }

    private Game stored(Origin origin) throws IOException {
        return origin.equals(imported) ? imported.read() : app.games.read(file);
    }

    private Study onView() {
        return app.now().study().orElseThrow();
    }

    private Origin anyOrigin() {
        return random.nextBoolean() ? imported : app.games.originOf(file);
    }

    private Cursor anyMove() {
        return Cursor.mainLine(random.nextInt(MOVES + 1));
    }

    private String newComment() {
        String comment = "comment " + ++words;
        expected.add(comment);
        return comment;
    }
}
