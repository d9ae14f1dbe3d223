package org.janggi.library.store;

import java.util.AbstractList;
import java.util.List;

/** Some of a catalogue's entries, without a copy of each. */
final class Listing extends AbstractList<Entry> {
    private final List<Entry> entries;
    private final int[] ids;

    Listing(List<Entry> entries, int[] ids) {
        this.entries = entries;
        this.ids = ids;
    }

    @Override
    public Entry get(int index) {
        return entries.get(ids[index]);
    }

    @Override
    public int size() {
        return ids.length;
    }
}
