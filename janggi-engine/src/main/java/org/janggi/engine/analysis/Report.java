package org.janggi.engine.analysis;

import java.util.List;

/** @param lines the best first; none only if there is no move to make */
public record Report(int depth, long nodes, long millis, List<Line> lines) {
    public Report {
        lines = List.copyOf(lines);
    }
}
