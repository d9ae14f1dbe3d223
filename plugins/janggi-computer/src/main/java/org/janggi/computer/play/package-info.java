/** A game against the computer, and hints. */
@NullMarked
package org.janggi.computer.play;

import org.jspecify.annotations.NullMarked;
