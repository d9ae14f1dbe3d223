/** The Learn window, and the window beside the board during an exercise. */
@NullMarked
package org.janggi.learn.windows;

import org.jspecify.annotations.NullMarked;
