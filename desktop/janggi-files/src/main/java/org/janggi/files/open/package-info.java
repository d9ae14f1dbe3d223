/** The ways to open a record: menu, command line, drop, paste and recent files. */
@NullMarked
package org.janggi.files.open;

import org.jspecify.annotations.NullMarked;
