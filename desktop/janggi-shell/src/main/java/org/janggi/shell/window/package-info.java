/** Makes the window system look and act like a game: tabs, first size and the empty board area. */
@NullMarked
package org.janggi.shell.window;

import org.jspecify.annotations.NullMarked;
