/** Finds the games in files and in pasted text. No Swing. */
@NullMarked
package org.janggi.files.read;

import org.jspecify.annotations.NullMarked;
