/** The choice between Korean and English, and what happens where no font can show Hangul. */
@NullMarked
package org.janggi.shell.language;

import org.jspecify.annotations.NullMarked;
