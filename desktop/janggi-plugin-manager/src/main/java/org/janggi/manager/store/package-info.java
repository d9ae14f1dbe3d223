/** The plugins on disk: which there are, and installing, switching and removing them. No Swing. */
@NullMarked
package org.janggi.manager.store;

import org.jspecify.annotations.NullMarked;
