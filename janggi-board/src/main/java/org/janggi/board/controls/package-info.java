/** The actions of the tool bar and the menus. Each knows the session and none of the others. */
@NullMarked
package org.janggi.board.controls;

import org.jspecify.annotations.NullMarked;
