/** The offline help. */
@NullMarked
package org.janggi.board.help;

import org.jspecify.annotations.NullMarked;
