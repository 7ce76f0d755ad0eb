// A deal takes a phone a second or so, which must not freeze the page.

import { answer } from "./oprf.js";

onmessage = ({ data, ports: [reply] }) => reply.postMessage(answer(data));
