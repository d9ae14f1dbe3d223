/** The menu items that belong to the app as a whole. */
@NullMarked
package org.janggi.shell.menu;

import org.jspecify.annotations.NullMarked;
