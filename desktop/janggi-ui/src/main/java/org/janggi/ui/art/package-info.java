/** Draws wood, pieces and marks, for the scene and for still pictures alike. */
@NullMarked
package org.janggi.ui.art;

import org.jspecify.annotations.NullMarked;
