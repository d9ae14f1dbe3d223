/** The lessons, which are read from text files, and the judging of their moves. */
@NullMarked
package org.janggi.learn.lesson;

import org.jspecify.annotations.NullMarked;
