package org.janggi.engine.store;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.Executor;
import org.janggi.engine.game.Game;
import org.janggi.engine.session.Origin;
import org.janggi.engine.session.Snapshot;
import org.janggi.engine.session.Study;
import org.janggi.engine.table.Match;
import org.janggi.engine.table.PlayedFile;
import org.janggi.engine.table.TableSession;
import org.jspecify.annotations.Nullable;
import org.openide.util.NbBundle;
import org.openide.util.RequestProcessor;

/** Follows the session, and keeps the data folder up with it. */
final class Autosave implements AutoCloseable {
    private static final int CLOCK_SAVING_MILLIS = 2000;

    private final Path folder;
    private final RequestProcessor.Task clockSaving;
    private final TableSession session;
    private final Executor sessionThread;
    private final GamesFolder games;
    private final CurrentGame current;
    private final WriteQueue writes = new WriteQueue(this::report);

    // These belong to the session's thread.
    private @Nullable Match lastMatch;
    private final Map<Origin, Game> lastEdits = new HashMap<>();
    private final Map<Origin, String> draftNames = new HashMap<>();

    Autosave(Path folder, GamesFolder games, TableSession session, Executor sessionThread) {
        this.folder = folder;
        this.games = games;
        this.session = session;
        this.sessionThread = sessionThread;
        current = new CurrentGame(folder);
        clockSaving = new RequestProcessor(Autosave.class).create(() -> sessionThread.execute(this::saveCurrent));
    }

    /** Reads what the last run left, on the calling thread, then hands it to the session and starts to follow. */
    void start() {
        List<String> notices = new ArrayList<>();
        Optional<Match> left = current.load(notices::add);
        // A crash may have come between filing a game and deleting it here.
        Optional<Match> unfiled = left.filter(match -> !games.holds(match.file()));
        Optional<Match> running = unfiled.filter(Match::isRunning);
        if (left.isPresent() && running.isEmpty()) {
            unfiled.ifPresent(this::file);
            writes.submit(current, this::deleteCurrent);
        }
        Map<Drafts.Recovered, Game> drafts = readDrafts();
        if (!drafts.isEmpty()) {
            notices.add(NbBundle.getMessage(Autosave.class, "draftsFound"));
        }
        sessionThread.execute(() -> {
            running.ifPresent(session::resume);
            drafts.forEach((origin, game) -> {
                draftNames.put(origin, origin.fileName());
                session.recover(origin, game);
            });
            if (!notices.isEmpty()) {
                session.showNotice(String.join(" ", notices));
            }
            session.watchMatch(this::follow);
            session.watch(this::followStudies);
        });
    }

    /** Writes what it can, and leaves its slot to another instance. */
    @Override
    public void close() throws IOException {
        clockSaving.cancel();
        writes.drain();
        current.close();
    }

    void flush() {
        writes.drain();
    }

    /** A game that is only watched is kept once it has ended, and not resumed. */
    private void follow(@Nullable Match shown) {
        Match match = shown != null && shown.isRunning() && shown.isWatched() ? null : shown;
        Match before = lastMatch;
        lastMatch = match;
        if (before != null
                && match != null
                && before.game().equals(match.game())
                && before.isPaused() == match.isPaused()) {
            return;
        }
        if (before != null
                && before.isRunning()
                && (match == null || !match.file().equals(before.file()))) {
            if (before.game().end().moveCount() > 0) {
                file(before);
            }
            writes.submit(current, this::deleteCurrent);
        }
        if (match != null && match.isRunning()) {
            saveCurrent();
        } else if (match != null) {
            file(match);
            writes.submit(current, this::deleteCurrent);
        }
    }

    /** A running clock is saved again and again, so that a crash gives back little time. */
    private void saveCurrent() {
        Match match = lastMatch;
        if (match != null && match.isRunning()) {
            writes.submit(current, () -> current.write(match));
            if (match.clocks() != null && !match.isPaused()) {
                clockSaving.schedule(CLOCK_SAVING_MILLIS);
            }
        }
    }

    private void file(Match match) {
        writes.submit(match.file(), () -> games.write(match.file(), match.game()));
    }

    /** Until the game is in {@code games/}, this file is its only copy. */
    private void deleteCurrent() throws IOException {
        if (writes.isWaiting(PlayedFile.class::isInstance)) {
            throw new IOException(games.folder().toString());
        }
        current.delete();
    }

    private void followStudies(Snapshot snapshot) {
        if (snapshot.study()
                        .filter(study -> study.origin() instanceof Drafts.Recovered)
                        .isPresent()
                && snapshot.notice().equals(Optional.of(NbBundle.getMessage(Autosave.class, "draftsFound")))) {
            session.showNotice(null);
        }
        List<Study> unsaved = snapshot.unsaved();
        for (Study study : unsaved) {
            if (!study.game().equals(lastEdits.put(study.origin(), study.game()))) {
                save(study);
            }
        }
        for (Origin settled : List.copyOf(lastEdits.keySet())) {
            if (unsaved.stream().noneMatch(study -> study.origin().equals(settled))) {
                lastEdits.remove(settled);
                String draft = draftNames.remove(settled);
                if (draft != null) {
                    writes.submit(
                            draft,
                            () -> Files.deleteIfExists(current.slot().drafts().resolve(draft)));
                }
            }
        }
    }

    private void save(Study study) {
        Origin origin = study.origin();
        if (!origin.savesItself()) {
            String draft = draftNames.computeIfAbsent(origin, key -> UUID.randomUUID() + ".pgn");
            writes.submit(draft, () -> Drafts.write(current.slot().drafts().resolve(draft), study));
            return;
        }
        writes.submit(origin, () -> {
            if (origin instanceof PlayedFile played) {
                games.write(played, study.game());
            } else if (origin instanceof Origin.Kept kept) {
                kept.save(study.game());
            }
            sessionThread.execute(() -> session.saved(study, origin));
        });
    }

    private Map<Drafts.Recovered, Game> readDrafts() {
        try {
            return Drafts.readAll(current.slot().drafts());
        } catch (IOException unwritable) {
            return Map.of();
        }
    }

    private void report(@Nullable IOException failure) {
        String notice =
                failure == null ? null : NbBundle.getMessage(Autosave.class, "cannotSave", folder, causeOf(failure));
        sessionThread.execute(() -> session.showNotice(notice));
    }

    /** These two exceptions give only the file's name as their message. */
    private static String causeOf(IOException failure) {
        if (failure instanceof AccessDeniedException) {
            return NbBundle.getMessage(Autosave.class, "denied", failure.getMessage());
        }
        return failure instanceof FileAlreadyExistsException
                ? NbBundle.getMessage(Autosave.class, "notAFolder", failure.getMessage())
                : String.valueOf(failure.getMessage());
    }
}
