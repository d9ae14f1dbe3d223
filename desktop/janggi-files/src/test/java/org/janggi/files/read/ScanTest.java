package org.janggi.files.read;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.janggi.engine.game.Game;
import org.janggi.engine.game.Tags;
import org.janggi.files.Samples;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScanTest implements Scan.Listener {
    private final List<Listing> reports = new ArrayList<>();
    private final List<RecordLocation> firsts = new ArrayList<>();
    private boolean wanted = true;

    @TempDir
    Path folder;

    @Override
    public void first(RecordLocation location, Game game) {
        firsts.add(location);
    }

    @Override
    public void listed(Listing listing) {
        reports.add(listing);
    }

    @Override
    public boolean isWanted() {
        return wanted;
    }

    private Listing scan(int mostRows, Source... sources) {
        new Scan(List.of(sources), mostRows, this).run(Samples.RECORDS);
        return reports.get(reports.size() - 1);
    }

    private static Source games(String... names) {
        return new Source.Pasted(Samples.pgn(names));
    }

    private static String[] numbered(int count) {
        return IntStream.rangeClosed(1, count).mapToObj(number -> "P" + number).toArray(String[]::new);
    }

    @Test
    void brokenGamesAreListedAndSteppedOver() {
        Source source = games("broken", "Ann", "broken", "Bo");
        Listing listing = scan(10, source);

        assertThat(firsts).containsExactly(new RecordLocation(source, 2));
        assertThat(listing.faults().get(1).message()).matches("Game 3, line \\d+: .*a4a9.*");
        assertThat(listing.neighbour(1, 1)).hasValue(3);
        assertThat(listing.neighbour(1, -1)).isEmpty();
        assertThat(listing.neighbour(3, 1)).isEmpty();
    }

    @Test
    void aLongListGrowsAndStopsAtItsLimit() {
        Listing listing = scan(30, games(numbered(31)));

        assertThat(reports.get(0).extent()).isEqualTo(Listing.Extent.GROWING);
        assertThat(listing.extent()).isEqualTo(Listing.Extent.CUT_SHORT);
        assertThat(listing.rows()).hasSize(30);
        assertThat(scan(30, games(numbered(30))).extent()).isEqualTo(Listing.Extent.WHOLE);
    }

    @Test
    void aScanThatIsNotWantedStops() {
        wanted = false;
        assertThat(scan(10, games("Ann", "Bo")).rows()).isEmpty();
    }

    @Test
    void aRowKeepsLittleOfALongName() {
        Row.Summary row =
                (Row.Summary) scan(10, games("x".repeat(100_000))).rows().get(0);
        assertThat(row.cho()).hasSizeLessThan(100);
    }

    @Test
    void aFileThatCannotBeReadDoesNotCostTheOthers() {
        Listing listing = scan(10, Source.OnDisk.of(folder.resolve("gone")), Source.OnDisk.of(folder), games("Ann"));

        assertThat(listing.faults())
                .extracting(Row.Fault::message)
                .containsExactly("There is no such file or folder.", "This is a folder, not a file.");
        assertThat(firsts).hasSize(1);
    }

    @Test
    void anyGameIsReadAgainAsTheFileHoldsItNow() throws IOException {
        Path file = Files.writeString(folder.resolve("many.pgn"), Samples.pgn(numbered(200)));
        NearbyGames games = new NearbyGames(Samples.RECORDS);
        Source source = Source.OnDisk.of(file);
        for (int number : List.of(200, 3, 4, 120, 1)) {
            assertThat(games.get(new RecordLocation(source, number)).tag(Tags.CHO))
                    .isEqualTo("P" + number);
        }

        Files.writeString(file, Samples.pgn("Ann", "Bo"));
        assertThat(games.get(new RecordLocation(source, 2)).tag(Tags.CHO)).isEqualTo("Bo");
        assertThatThrownBy(() -> games.get(new RecordLocation(source, 3))).hasMessageContaining("has changed");
    }
}
