/** The app's end of a room: the connection, and the remote player that reports to the session. */
@NullMarked
package org.janggi.rooms.client;

import org.jspecify.annotations.NullMarked;
