/** What the windows of this module share. */
@NullMarked
package org.janggi.library.ui;

import org.jspecify.annotations.NullMarked;
