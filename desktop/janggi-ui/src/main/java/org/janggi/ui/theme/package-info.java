/** The light and dark themes, and the text sizes. */
@NullMarked
package org.janggi.ui.theme;

import org.jspecify.annotations.NullMarked;
