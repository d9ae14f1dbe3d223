package org.janggi.board.help;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Stream;
import org.openide.util.NbBundle;

/** A page of the help. Its title is its first heading. */
record Topic(String title, String html) {

    static List<Topic> all() {
        return Stream.of("playing", "pieces", "rules", "clocks", "tips", "review", "questions")
                .map(Topic::load)
                .toList();
    }

    /** Takes {@code tips_ko.html} before {@code tips.html}, as bundles do. */
    private static Topic load(String name) {
        for (String suffix : (Iterable<String>) NbBundle::getLocalizingSuffixes) {
            try (InputStream in = Topic.class.getResourceAsStream(name + suffix + ".html")) {
                if (in != null) {
                    String html = new String(in.readAllBytes(), StandardCharsets.UTF_8);
                    return new Topic(
                            html.substring(html.indexOf("<h1>") + "<h1>".length(), html.indexOf("</h1>")), html);
                }
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        throw new IllegalStateException("No help page " + name);
    }

    @Override
    public String toString() {
        return title;
    }
}
