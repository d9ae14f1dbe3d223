/** What the keyboard does in every window: focus that shows, and ways between the windows. */
@NullMarked
package org.janggi.shell.keys;

import org.jspecify.annotations.NullMarked;
