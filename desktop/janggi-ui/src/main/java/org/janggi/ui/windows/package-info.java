/** What every window of the app needs, and the way to bring one forward. */
@NullMarked
package org.janggi.ui.windows;

import org.jspecify.annotations.NullMarked;
