/** A player's page. */
@NullMarked
package org.janggi.library.player;

import org.jspecify.annotations.NullMarked;
