/** The puzzles that come with the app. The lab's {@code puzzles} commands make their file. */
@NullMarked
package org.janggi.learn.shipped;

import org.jspecify.annotations.NullMarked;
