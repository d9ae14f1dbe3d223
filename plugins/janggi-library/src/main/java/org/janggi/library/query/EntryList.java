package org.janggi.library.query;

import java.util.AbstractList;
import java.util.List;

/** Some of a catalogue's entries, without a copy of each. */
final class EntryList extends AbstractList<GameEntry> {
    private final List<GameEntry> entries;
    private final int[] ids;

    EntryList(List<GameEntry> entries, int[] ids) {
        this.entries = entries;
        this.ids = ids;
    }

    @Override
    public GameEntry get(int index) {
        return entries.get(ids[index]);
    }

    @Override
    public int size() {
        return ids.length;
    }
}
