import { perform } from "./jobs.js";
import { answerRequests } from "./work.js";

answerRequests(perform);
