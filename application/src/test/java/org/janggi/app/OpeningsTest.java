package org.janggi.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Real games, which are kept beside the project and not in it. */
class OpeningsTest {
    private static final Path RECORDS = Path.of(System.getProperty("janggi.root"), "../shared/records");

    @Test
    void everyGameHasTheNameInTheTable(@TempDir Path folder) throws Exception {
        assumeTrue(Files.isDirectory(RECORDS), "The real records are not in " + RECORDS);
        List<String> table = Files.readAllLines(RECORDS.resolve("openings.tsv")).stream()
                .filter(row -> !row.startsWith("#"))
                .toList();
        List<String> found = new ArrayList<>();
        for (String file :
                table.stream().map(row -> row.split("\t")[0]).distinct().toList()) {
            String path = RECORDS.resolve("gib").resolve(file).toString();
            List<String> names =
                    new CommandLine(folder, folder).run("", "openings", path).out();
            for (int game = 0; game < names.size(); game++) {
                found.add(file + "\t" + (game + 1) + "\t" + names.get(game));
            }
        }
        assertThat(found).isNotEmpty().isEqualTo(table);
    }
}
