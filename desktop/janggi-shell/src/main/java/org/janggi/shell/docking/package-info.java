/**
 * Where the side windows stand. A {@link org.janggi.shell.docking.Layout} is a value that says so, and the platform's
 * modes are made to follow it. The platform's own dragging, floating and resetting are switched off in the branding,
 * because they can put a window over the board or lose it.
 */
@NullMarked
package org.janggi.shell.docking;

import org.jspecify.annotations.NullMarked;
