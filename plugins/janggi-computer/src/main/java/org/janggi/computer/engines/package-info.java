/** The engine that the player chose: the built-in one, or a program that speaks UCI. */
@NullMarked
package org.janggi.computer.engines;

import org.jspecify.annotations.NullMarked;
