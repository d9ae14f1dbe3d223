/** The rules of janggi: pieces, positions, rule sets, legal moves and endings. */
@NullMarked
package org.janggi.engine.rules;

import org.jspecify.annotations.NullMarked;
