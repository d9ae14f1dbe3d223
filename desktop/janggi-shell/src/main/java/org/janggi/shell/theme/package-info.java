/** The light and dark themes, and the switch between them. */
@NullMarked
package org.janggi.shell.theme;

import org.jspecify.annotations.NullMarked;
