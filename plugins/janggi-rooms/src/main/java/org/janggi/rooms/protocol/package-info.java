/** The messages between a room server and its clients, as docs/server/protocol.md describes them. */
@NullMarked
package org.janggi.rooms.protocol;

import org.jspecify.annotations.NullMarked;
