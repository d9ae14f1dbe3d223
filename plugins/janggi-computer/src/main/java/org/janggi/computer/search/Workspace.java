package org.janggi.computer.search;

import java.util.stream.Stream;
import org.janggi.computer.eval.Evaluator;
import org.janggi.computer.eval.Network;

/** What one thread keeps from search to search. */
final class Workspace {
    final History history = new History();
    final Corrections corrections = new Corrections();
    final Variations variations = new Variations();
    final Picker[] pickers =
            Stream.generate(Picker::new).limit(Walk.MAX_PLY + 1).toArray(Picker[]::new);
    Evaluator evaluator;

    Workspace(Network network) {
        evaluator = new Evaluator(network, Walk.MAX_PLY + 1);
    }

    /** The large tables are emptied and not replaced, since a search allocates too little to have old ones collected. */
    void startAfresh(Network network) {
        history.clear();
        corrections.clear();
        for (Picker picker : pickers) {
            picker.killer = 0;
        }
        evaluator = new Evaluator(network, Walk.MAX_PLY + 1);
    }
}
