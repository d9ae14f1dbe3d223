/** Layouts for components whose height depends on their width. */
@NullMarked
package org.janggi.ui.layout;

import org.jspecify.annotations.NullMarked;
