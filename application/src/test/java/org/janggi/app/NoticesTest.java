package org.janggi.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds THIRD-PARTY-NOTICES.txt to what is really shipped. */
class NoticesTest {
    private static final Path NOTICES = Assembly.FOLDER.resolve("THIRD-PARTY-NOTICES.txt");
    private static final String FILES = "  Files: ";
    private static final PathMatcher CODE = glob("**.{jar,exe,dll,so,dylib}");
    private static final PathMatcher OURS = glob(
            "{janggi/modules/org-janggi-*,**/locale/*_janggi*,platform/lib/boot_janggi,cli/janggi-*,launcher/janggi-*}.jar");

    @Test
    void everyShippedLibraryHasANoticeAndEveryNoticeALibrary() throws IOException {
        List<String> patterns = Files.readAllLines(NOTICES).stream()
                .filter(line -> line.startsWith(FILES))
                .flatMap(line -> Stream.of(line.substring(FILES.length()).split(" ")))
                .toList();
        List<Path> libraries;
        try (Stream<Path> files = Files.walk(Assembly.FOLDER)) {
            libraries = files.map(Assembly.FOLDER::relativize)
                    .filter(file -> CODE.matches(file) && !OURS.matches(file))
                    .toList();
        }

        assertThat(libraries)
                .isNotEmpty()
                .filteredOn(
                        file -> patterns.stream().noneMatch(each -> glob(each).matches(file)))
                .as("files that src/main/notices/components.txt does not name")
                .isEmpty();
        assertThat(patterns)
                .filteredOn(pattern -> libraries.stream().noneMatch(glob(pattern)::matches))
                .as("notices for files that are not shipped")
                .isEmpty();
    }

    @Test
    void theLicencesAreThereInFull() {
        assertThat(NOTICES)
                .content(UTF_8)
                .contains(
                        "END OF TERMS AND CONDITIONS",
                        "kindly donated to the Apache",
                        "Neither the name of the copyright holders",
                        "David Crawshaw.  All rights reserved",
                        "Werner Randelshofer",
                        "QOS.ch Sarl (Switzerland)",
                        "SIL OPEN FONT LICENSE Version 1.1");
    }

    private static PathMatcher glob(String pattern) {
        return FileSystems.getDefault().getPathMatcher("glob:" + pattern);
    }
}
