package org.janggi.computer.engines;

import java.io.IOException;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.janggi.computer.analysis.Analyst;
import org.janggi.computer.analysis.SearchLimits;
import org.janggi.engine.analysis.Analyser;
import org.janggi.engine.analysis.Report;
import org.janggi.engine.settings.Settings;
import org.openide.util.Lookup;
import org.openide.util.lookup.ServiceProvider;

/** Offers the engine that the player chose to other modules. */
@ServiceProvider(service = Analyser.class, position = 1000)
public final class ChosenAnalyser implements Analyser {
    private final Settings settings = Lookup.getDefault().lookup(Settings.class);

    @Override
    public String name() {
        return Analysts.title(settings);
    }

    @Override
    public Searcher open() {
        return searcher(Analysts.open(settings));
    }

    public static Searcher searcher(Analyst analyst) {
        return new Searcher() {
            @Override
            public Report search(Request request, BooleanSupplier stop, Consumer<Report> progress) throws IOException {
                SearchLimits limits = SearchLimits.NONE
                        .depth(request.depth())
                        .nodes(request.nodes())
                        .millis(request.millis())
                        .lines(request.lines())
                        .only(request.only());
                return analyst.analyse(request.state(), limits, stop, progress);
            }

            @Override
            public void close() {
                analyst.close();
            }
        };
    }
}
