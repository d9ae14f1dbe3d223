/** The list of a file's games. */
@NullMarked
package org.janggi.files.list;

import org.jspecify.annotations.NullMarked;
