/** What the windows of this module share. */
@NullMarked
package org.janggi.history.ui;

import org.jspecify.annotations.NullMarked;
