/** The names that Korean players give to a game's opening. */
@NullMarked
package org.janggi.tactics.formation;

import org.jspecify.annotations.NullMarked;
