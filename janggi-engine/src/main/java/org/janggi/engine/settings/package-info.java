/** The data folder and the player's settings in it. */
@NullMarked
package org.janggi.engine.settings;

import org.jspecify.annotations.NullMarked;
