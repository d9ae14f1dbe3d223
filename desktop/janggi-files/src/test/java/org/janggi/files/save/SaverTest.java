package org.janggi.files.save;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.janggi.engine.game.Game;
import org.janggi.engine.records.Pgn;
import org.janggi.engine.records.Records.Encoding;
import org.janggi.engine.session.Origin;
import org.janggi.engine.session.Study;
import org.janggi.files.Samples;
import org.janggi.files.read.PartialRecord;
import org.janggi.files.read.RecordLocation;
import org.janggi.files.read.Source;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SaverTest implements Saver.SessionAccess {
    private static final Encoding PGN = new Encoding(Samples.RECORDS.formats().get(0), StandardCharsets.UTF_8);

    private record Edited(Origin origin, Game saved, Game game) implements Study {}

    private final ScriptedPrompts player = new ScriptedPrompts();
    private final Saver saver = new Saver(Samples.RECORDS, player, this);
    private final List<Study> unsaved = new ArrayList<>();
    private final List<Origin> savedTo = new ArrayList<>();

    @TempDir
    Path folder;

    private Path club;
    private Study second;

    @Override
    public List<Study> unsaved() {
        return unsaved;
    }

    @Override
    public void saved(Study study, Origin to) {
        savedTo.add(to);
    }

    @Override
    public void written(Path file) {
        assertThat(file).exists();
    }

    @BeforeEach
    void editTheSecondOfThreeGames() throws IOException {
        club = Files.writeString(folder.resolve("club.pgn"), Samples.pgn("Ann", "Bo", "broken"));
        second = new Edited(new RecordLocation(Source.OnDisk.of(club), 2), Samples.game("Bo"), Samples.game("보라"));
        unsaved.add(second);
    }

    private void assertSavedInPlace() {
        assertThat(club).content(StandardCharsets.UTF_8).isEqualTo(Samples.pgn("Ann", "보라", "broken"));
        assertThat(savedTo).containsExactly(second.origin());
    }

    private void assertNothingSaved() {
        assertThat(club).hasContent(Samples.pgn("Ann", "Bo", "broken"));
        assertThat(savedTo).isEmpty();
    }

    @Test
    void savingOneGameLeavesTheOthers() {
        assertThat(saver.save(second)).isTrue();
        assertThat(player.heard).isEmpty();
        assertSavedInPlace();
    }

    @Test
    void savingAsTheSameFileLeavesTheOthersToo() {
        player.targets.add(new Target(club, PGN));
        player.answers.add("Replace");
        saver.saveAs(second.game(), second);
        assertSavedInPlace();
    }

    @Test
    void aFileChangedMeanwhileIsLeftAloneAndTheGameGoesElsewhere() throws IOException {
        Files.writeString(club, Samples.pgn("Cy", "Di"));
        Path other = folder.resolve("other.pgn");
        player.answers.add("Save elsewhere…");
        player.targets.add(new Target(other, PGN));

        assertThat(saver.save(second)).isTrue();
        assertThat(club).hasContent(Samples.pgn("Cy", "Di"));
        assertThat(other).content(StandardCharsets.UTF_8).isEqualTo(Samples.pgn("보라"));
        assertThat(savedTo).containsExactly(new RecordLocation(Source.OnDisk.of(other), 1));
    }

    @Test
    void aRecoveredGameFindsItsPlaceInItsFile() throws IOException {
        Game longer =
                Samples.game("Bo").play(Samples.game("Bo").end().legalMoves().get(0));
        Files.writeString(club, Samples.pgn("Ann") + "\n" + Pgn.write(longer));
        Game edited = longer.withTags(Map.of("Event", "Recovered"));
        player.targets.add(new Target(club, PGN));
        player.answers.add("Replace");
        assertThat(saver.save(new Edited(() -> "draft", longer, edited))).isTrue();
        assertThat(player.heard).singleElement().asString().startsWith("This is game 2 of");
        assertThat(club).content().contains("Ann", "Recovered");
        assertThat(savedTo).containsExactly(second.origin());
    }

    @Test
    void overwritingAsksAndCountsTheGames() {
        unsaved.clear();
        player.targets.add(new Target(club, PGN));

        assertThat(saver.saveAs(Samples.game("Cy"), null)).isFalse();
        assertThat(player.heard).containsExactly("“club.pgn” holds 3 games. Replacing it would lose them all.");
        assertNothingSaved();
    }

    @Test
    void aFileWithOtherUnsavedChangesIsNotOverwritten() {
        player.targets.add(new Target(club, PGN));
        player.answers.add("Replace them all");
        assertThat(saver.saveAs(Samples.game("Cy"), null)).isFalse();
        assertNothingSaved();
    }

    @Test
    void aLossIsNamedFirstAndAnExportLeavesTheChangesUnsaved() {
        Target latin = new Target(folder.resolve("latin.pgn"), new Encoding(PGN.format(), StandardCharsets.ISO_8859_1));
        player.targets.addAll(List.of(latin, latin));

        saver.export(PGN.format(), second.game(), second);
        assertThat(player.heard).singleElement().asString().contains("would leave out", "ISO-8859-1");
        assertThat(latin.file()).doesNotExist();

        player.answers.add("Save anyway");
        saver.export(PGN.format(), second.game(), second);
        assertThat(latin.file()).exists();
        assertNothingSaved();
    }

    @Test
    void quittingGivesUpNothingUnlessEveryGameIsSettled() {
        Study pasted = new Edited(new RecordLocation(new Source.Pasted(""), 1), Samples.game("Cy"), Samples.game("Di"));
        List<Study> both = List.of(second, pasted);

        player.answers.add("Discard");
        assertThat(QuitPrompt.settle(both, player, saver::save)).as("Cancel").isEmpty();
        player.answers.addAll(List.of("Discard", "Save"));
        assertThat(QuitPrompt.settle(both, player, saver::save))
                .as("no file chosen")
                .isEmpty();
        assertNothingSaved();

        player.answers.addAll(List.of("Save", "Discard"));
        assertThat(QuitPrompt.settle(both, player, saver::save)).hasValue(List.of(pasted));
        assertSavedInPlace();
    }

    @Test
    void thePartOfABrokenRecordIsNeverSavedOverItsFile() {
        Study part = new Edited(
                new PartialRecord(new RecordLocation(Source.OnDisk.of(club), 3), 1),
                Samples.game("Cy"),
                Samples.game("Di"));
        unsaved.clear();
        player.targets.add(new Target(club, PGN));
        player.answers.add("Replace them all");

        assertThat(saver.save(part)).isFalse();

        assertThat(player.heard).singleElement().asString().contains("only a part");
        assertNothingSaved();
    }
}
