package org.janggi.engine.store;

import java.io.IOException;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.Executor;
import org.janggi.engine.game.Game;
import org.janggi.engine.session.Origin;
import org.janggi.engine.session.Snapshot;
import org.janggi.engine.session.Study;
import org.janggi.engine.table.Notice;
import org.janggi.engine.table.PlayedFile;
import org.janggi.engine.table.TableSession;
import org.openide.util.NbBundle;

/** Writes each edit of a study: to its origin if that saves itself, and else to a draft that outlasts a crash. */
final class StudySaver {
    private final TableSession session;
    private final Executor sessionThread;
    private final WriteQueue writes;
    private final GamesFolder games;
    private final CurrentGame current;

    /** Belongs to the writes, which run one at a time. */
    private final Map<PlayedFile, PlayedStudy> playedStudies = new HashMap<>();

    // These belong to the session's thread.
    private final Map<Origin, Game> lastEdits = new HashMap<>();
    private final Map<Origin, String> draftNames = new HashMap<>();

    StudySaver(
            TableSession session, Executor sessionThread, WriteQueue writes, GamesFolder games, CurrentGame current) {
        this.session = session;
        this.sessionThread = sessionThread;
        this.writes = writes;
        this.games = games;
        this.current = current;
    }

    Map<Drafts.Recovered, Game> readDrafts() {
        try {
            return Drafts.readAll(current.slot().drafts());
        } catch (IOException unwritable) {
            return Map.of();
        }
    }

    void recover(Map<Drafts.Recovered, Game> drafts) {
        drafts.forEach((origin, game) -> {
            draftNames.put(origin, origin.fileName());
            session.recover(origin, game);
        });
        if (!drafts.isEmpty()) {
            session.setNotice(Notice.DRAFTS_FOUND, NbBundle.getMessage(StudySaver.class, "draftsFound"));
        }
    }

    void follow(Snapshot snapshot) {
        if (snapshot.study().map(Study::origin).orElse(null) instanceof Drafts.Recovered) {
            session.setNotice(Notice.DRAFTS_FOUND, null);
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
                playedStudies
                        .computeIfAbsent(played, file -> new PlayedStudy(games, file))
                        .save(study);
            } else if (origin instanceof Origin.Kept kept) {
                kept.save(study.game());
            }
            sessionThread.execute(() -> session.saved(study, origin));
        });
    }
}
