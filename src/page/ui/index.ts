// The design system. Screens are made of these, and of the tokens and classes in its CSS.
import './tokens.css';
import './base.css';

export { Busy, JobView } from './busy';
export { Button, IconButton } from './button';
export { Card, Disclosure, Empty, List, Row, Scroller } from './card';
export { classes } from './classes';
export { Dialog } from './dialog';
export { Die } from './die';
export { Checkbox, Choice, Field, Select, Stepper, TextField, type Option } from './field';
export { FileButton, FileDrop, saveFile } from './files';
export { Icon, type IconName } from './icon';
export { useJob, useTask, type Job, type Task, type Work } from './job';
export { Notice, Tag, Verdict, type Tone } from './notice';
export { PageFrame, type PageHandle } from './page-frame';
export { Picture } from './picture';
export { ActionBar, Screen, useHeading } from './screen';
export { Tabs } from './tabs';
export { dismissToast, toast, Toasts } from './toast';
export { capitalised, counted, messageOf } from './words';
