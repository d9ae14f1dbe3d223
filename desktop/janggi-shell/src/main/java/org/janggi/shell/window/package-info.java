/** Makes the window system look and act like a game: tabs, first size and full screen. */
@NullMarked
package org.janggi.shell.window;

import org.jspecify.annotations.NullMarked;
