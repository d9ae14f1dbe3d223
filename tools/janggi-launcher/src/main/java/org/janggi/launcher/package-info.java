/** The parts of starting the app that a shell script cannot do. */
@NullMarked
package org.janggi.launcher;

import org.jspecify.annotations.NullMarked;
