/** The Learn menu, the home's tiles and the library's item. */
@NullMarked
package org.janggi.learn.actions;

import org.jspecify.annotations.NullMarked;
