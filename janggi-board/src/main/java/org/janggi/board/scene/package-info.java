/** The Visual Library scene: it shows a picture, animates the difference and reports the pointer. */
@NullMarked
package org.janggi.board.scene;

import org.jspecify.annotations.NullMarked;
