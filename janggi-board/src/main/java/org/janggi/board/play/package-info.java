/** The playing view: turns snapshots into pictures and messages, and clicks and keys into moves. */
@NullMarked
package org.janggi.board.play;

import org.jspecify.annotations.NullMarked;
