/** The games' details in memory, and the questions that can be asked of them. No files and no Swing. */
@NullMarked
package org.janggi.library.query;

import org.jspecify.annotations.NullMarked;
