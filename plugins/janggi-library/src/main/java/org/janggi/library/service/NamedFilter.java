package org.janggi.library.service;

import org.janggi.library.query.Filter;

/** A filter, with the player's words for it. They are empty if it lets every game pass. */
public record NamedFilter(Filter filter, String words) {
    public static final NamedFilter ALL = new NamedFilter(Filter.ALL, "");
}
